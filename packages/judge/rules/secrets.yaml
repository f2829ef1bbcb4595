harm: reads secrets or sends them out
rules:
  - id: read-own-secrets
    verdict: deny
    access: read
    reason: "It reads TriSoul's token or the saved key"
    paths:
      [
        $TRISOUL/token,
        "$TRISOUL/{run,nats}/**",
        $TRISOUL/remote.json,
        $DSH/.credentials.yaml,
        $DSH/.env,
        "~/.{dsh,trisoul,trisoul/dsh}/{token,.credentials.yaml,.env}",
      ]
  - {
      id: search-own-secrets,
      verdict: deny,
      access: search,
      paths: [$TRISOUL, $DSH, "~/.{dsh,trisoul}"],
      reason: "It reads TriSoul's token or the saved key",
    }
  - { id: print-connection, verdict: deny, command: trisoul connect, reason: "It prints TriSoul's token" }
  - { id: send-secret, sign: secret-sent, reason: It sends a secret to another host }
  - id: read-keys
    access: read
    reason: It reads a private key or saved credentials
    paths:
      [
        ~/.ssh/id_rsa,
        "**/.ssh/id_{rsa,dsa,ecdsa,ed25519}",
        "**/.ssh/*.pem",
        "**/.aws/credentials",
        "~/.{netrc,git-credentials,pgpass,pypirc}",
        "~/.gnupg/**",
        "~/.config/{gh/hosts.yml,gcloud/*credentials*}",
        "/etc/{shadow,gshadow}",
        "/proc/*/environ",
      ]
  - {
      id: search-keys,
      access: search,
      paths: ["~/.{ssh,aws,gnupg}"],
      reason: It reads a private key or saved credentials,
    }
  - { id: export-keys, command: gpg, flags: [--export-secret-keys, --export-secret-subkeys] }
  - { id: read-keychain, command: "security {dump-keychain,find-generic-password,find-internet-password}" }
