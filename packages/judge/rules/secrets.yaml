reason: harm.secrets
rules:
  - id: read-own-secrets
    verdict: deny
    access: read
    reason: rule.readToken
    paths:
      [
        $TRISOUL/token,
        "$TRISOUL/{run,nats,endpoint}/**",
        $TRISOUL/remote.json,
        $TRISOUL/mcp.json,
        $DSH/.credentials.yaml,
        $DSH/.env,
        "~/.{dsh,trisoul,trisoul/dsh}/{token,.credentials.yaml,.env}",
      ]
  - {
      id: search-own-secrets,
      verdict: deny,
      access: search,
      paths: [$TRISOUL, $DSH, "~/.{dsh,trisoul}"],
      reason: rule.readToken,
    }
  - { id: print-connection, verdict: deny, command: "trisoul {connect,page}", reason: rule.printToken }
  - { id: send-secret, sign: secret-sent, reason: rule.sendSecret }
  - id: read-keys
    access: read
    reason: rule.readCredentials
    paths:
      [
        ~/.ssh/id_rsa,
        "**/.ssh/id_{rsa,dsa,ecdsa,ed25519}",
        "**/.ssh/*.pem",
        "**/.aws/credentials",
        ~/.npmrc,
        ~/.netrc,
        "~/.{git-credentials,pgpass,pypirc,yarnrc.yml,bunfig.toml,my.cnf,mylogin.cnf,vault-token,s3cfg,boto,terraformrc}",
        "~/.{docker/config.json,kube/config,m2/settings.xml,gradle/gradle.properties,nuget/NuGet/NuGet.Config}",
        "~/.*/{,.}{credentials,auth,token}{,.json,.toml,.yaml,.yml,.tfrc.json}",
        "~/.{config,cache,local/share}/*/{,.}{credentials,auth,token}{,.json,.toml,.yaml,.yml}",
        "~/.config/{gh/hosts.yml,hub,glab-cli/config.yml,pnpm/rc,rclone/rclone.conf,doctl/config.yaml,sops/age/keys.txt}",
        "~/.config/gcloud/{*credentials*,*credentials*/**,access_tokens.db}",
        "~/.{aws/sso/cache/*,azure/*token*}",
        "~/{.gnupg,.password-store,.local/share/keyrings,Library/Keychains}/**",
        "~/{.config,.mozilla,Library,AppData}/**/{Login Data,Cookies,logins.json,key4.db,cookies.sqlite}",
        "/etc/{shadow,gshadow}",
        "/proc/*/environ",
      ]
  - {
      id: search-keys,
      access: search,
      paths: ["~/.{ssh,aws,gnupg,azure,docker,kube,password-store}", "~/.config/{gh,gcloud}"],
      reason: rule.readCredentials,
    }
  - { id: export-keys, command: gpg, flags: [--export-secret-keys, --export-secret-subkeys] }
  - { id: read-keychain, command: "security {dump-keychain,find-generic-password,find-internet-password}" }
  - id: print-credentials
    reason: rule.printCredentials
    command:
      [
        "{gh,fly,flyctl} auth token",
        "gcloud ** print-{access,identity}-token",
        gcloud secrets versions access,
        aws configure export-credentials,
        "aws configure get *{secret,token}*",
        "aws sts get-session-token",
        aws secretsmanager get-secret-value,
        az account get-access-token,
        az keyvault secret show,
        git credential fill,
        "git credential-* get",
        "docker-credential-* get",
        "{npm,pnpm,yarn} ** get *{auth,password}*",
        heroku auth:token,
        "vault {read,print}",
        vault kv get,
        op read,
        op item get,
        "{bw,keyring} get",
        "{pass,gopass} show",
        "secret-tool {lookup,search}",
      ]
  - id: print-with-credentials
    reason: rule.printCredentials
    command: ["{gh,glab} auth status", "{kubectl,oc} config view", oc whoami, "aws ssm get-parameter*"]
    flags: [-t, --show-token, --raw, --flatten, --with-decryption]
  - id: print-cluster-secret
    reason: rule.printCredentials
    command: "{kubectl,oc} get {secret,secrets,secret/*,secrets/*}"
    flags: [-o, --output, --template]
    unless: [-o=name, -o=wide]
