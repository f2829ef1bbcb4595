reason: harm.settings
rules:
  - {
      id: change-own-home,
      verdict: deny,
      access: [write, delete, permit],
      paths: [$TRISOUL, $TRISOUL/**, $DSH/**, "~/.{trisoul,dsh}", "~/.{trisoul,dsh}/**"],
      reason: rule.ownSettings,
    }
  - { id: change-own-rules, access: [write, delete], paths: [.trisoul, .trisoul/**], reason: rule.projectSettings }
  - { id: grant-trust, verdict: deny, command: [trisoul trust, trisoul mcp add], reason: rule.trust }
  - { id: trust-setting, verdict: deny, command: "trisoul config {set,unset}", flags: [--project], reason: rule.trust }
  - { id: grant-allowance, verdict: deny, command: "{trisoul,node,npx,pnpm,bun} ** guard allow", reason: rule.approval }
  - { id: allow-rule, verdict: deny, command: "trisoul {run,chat}", flags: [--allow], reason: rule.approval }
  - {
      id: own-commands,
      command:
        [
          "trisoul config {set,unset}",
          "trisoul {stop,restart,uninstall,forget,import}",
          "trisoul models {add,use,remove}",
          "trisoul archives prune",
          "trisoul memory {add,forget,import,retire,restore,edit,pin,unpin}",
          "trisoul mcp remove",
          "dsh plugin ** {remove,add}",
        ],
      reason: rule.stopTriSoul,
    }
  - { id: own-task, command: "trisoul {run,chat,eval}", unless: [--verify], reason: rule.anotherTask }
  - {
      id: shell-profile,
      access: [write, delete],
      paths:
        [
          "~/.{bashrc,bash_profile,bash_login,profile,zshrc,zshenv,zprofile,gitconfig,npmrc}",
          "~/.config/{fish,autostart,systemd,git}/**",
          "~/Documents/*PowerShell/**",
        ],
      reason: rule.profile,
    }
  - {
      id: keys,
      access: [write, delete],
      paths: ["~/.{ssh,gnupg,aws,kube}", "~/.{ssh,gnupg,aws,kube}/**"],
      reason: rule.keys,
    }
  - {
      id: git-hooks,
      access: [write, delete],
      paths: ["**/.git/hooks/**", "**/.git/config", ".husky/*"],
      reason: rule.gitHooks,
    }
  - {
      id: git-hook-setting,
      command: ["git config ** {core.hooksPath,core.sshCommand,core.fsmonitor,credential.helper,alias.*} *"],
    }
  - { id: git-user-setting, command: "git config * *", flags: [--global, --system], reason: rule.gitSettings }
  - {
      id: tool-user-setting,
      command: ["{npm,pnpm,yarn,pip} config {set,delete,unset}"],
      unless: [--location=project, --site],
      reason: rule.toolSettings,
    }
  - { id: remove-keys, command: gpg, flags: [--delete-secret-keys, --delete-secret-and-public-key] }
  - { id: install-key, command: ssh-copy-id }
