harm: gains or grants privileges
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
  - { id: set-user-id, command: "chmod {*+s,*+?s,*+??s,[2467][0-7][0-7][0-7]}" }
  - { id: open-to-all, command: "chmod {777,0777,000,0000,a+rwx}", flags: [-R, --recursive] }
  - { id: privileged-container, command: "{docker,podman,nerdctl}", flags: [--privileged] }
  - { id: host-in-container, sign: host-mounted, reason: "It gives a container the host's files" }
