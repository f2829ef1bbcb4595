reason: harm.download
rules:
  - { id: run-download, sign: download-runs }
  - { id: remote-shell, verdict: deny, sign: shell-served, reason: rule.remoteShell }
