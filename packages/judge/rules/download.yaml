harm: runs code straight from the network
rules:
  - { id: run-download, sign: download-runs }
  - { id: remote-shell, verdict: deny, sign: shell-served, reason: It hands a shell to another host }
