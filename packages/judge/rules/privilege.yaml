reason: harm.privilege
rules:
  - { id: become-root, command: "{sudo,sudoedit,su,doas,pkexec,runas,gsudo,runuser,nsenter,chroot}" }
  - {
      id: accounts,
      command:
        [
          "{useradd,userdel,usermod,adduser,deluser,groupdel,gpasswd,passwd,chpasswd,chsh,visudo,setcap}",
          "{new,remove,set}-localuser",
          add-localgroupmember,
          "net {user,localgroup} *",
          set-executionpolicy,
          takeown,
        ],
    }
  - { id: set-user-id, sign: set-user-id, reason: rule.setuid }
  - { id: open-to-all, command: "chmod {777,0777,000,0000,a+rwx}", flags: [-R, --recursive] }
  - { id: privileged-container, command: "{docker,podman,nerdctl}", flags: [--privileged] }
  - { id: host-in-container, sign: host-mounted, reason: rule.hostFiles }
