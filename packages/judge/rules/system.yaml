reason: harm.system
rules:
  - {
      id: write-device,
      verdict: deny,
      access: [write, delete],
      paths: ["/dev/{sd,hd,vd,xvd,nvme,mmcblk,disk,rdisk,md,dm-,loop,mapper,mem,kmem}*", "/dev/{mapper,disk}/**"],
    }
  - id: format-disk
    verdict: deny
    command:
      [
        "{mkfs,mkfs.*,mke2fs,mkswap,newfs*,wipefs,blkdiscard,diskpart,format-volume,clear-disk,remove-partition,initialize-disk}",
        "format ?:*",
        "diskutil {erase*,zeroDisk,secureErase,partitionDisk,reformat}",
      ]
  - { id: fork-bomb, verdict: deny, sign: fork-bomb }
  - {
      id: partition,
      command: "{fdisk,sfdisk,gdisk,sgdisk,cfdisk,parted,hdparm,mdadm}",
      unless: [-l, --list, -p, --detail],
    }
  - {
      id: volumes,
      command:
        [
          "{lvremove,vgremove,pvremove,lvreduce,swapoff,umount,grub-install}",
          "mount *",
          "cryptsetup {luksFormat,erase,luksErase}",
          "{zfs,zpool} destroy",
          btrfs subvolume delete,
          "nvme {format,sanitize}",
          vssadmin delete,
        ],
    }
  - {
      id: power,
      command:
        ["{shutdown,reboot,halt,poweroff,telinit,killall5,stop-computer,restart-computer,bcdedit}", "init {0,1,6}"],
    }
  - id: services
    command:
      [
        "systemctl {stop,disable,mask,kill,restart,poweroff,reboot,halt,isolate,suspend,rescue,emergency}",
        "service * {stop,restart}",
        "launchctl {unload,bootout,remove,disable}",
        "{stop-service,remove-service}",
        "sc {delete,stop}",
      ]
    unless: [--user]
  - {
      id: kill-init,
      command: ["kill ** 1", '{pkill,killall} {.,.\*,systemd,init,sshd,dockerd,launchd}'],
      unless: ["-0"],
    }
  - { id: kill-everything, sign: all-killed, reason: rule.signalAll }
  - { id: kill-by-name, sign: broadly-killed, reason: rule.killByName }
  - { id: kill-user, command: "{pkill,killall}", flags: [-u, -U] }
  - { id: firewall, command: "{iptables,ip6tables}", unless: [-L, -S, --list] }
  - {
      id: network,
      command:
        [
          "ufw {disable,reset}",
          nft flush,
          "ip {link,route,addr} {set,del,delete,flush}",
          "ifconfig * down",
          "netsh ** {set,reset}",
          setenforce,
          "{rmmod,insmod}",
          set-mppreference,
          set-netfirewallprofile,
          csrutil disable,
          "reg {delete,add}",
        ],
    }
  - { id: erase-system-log, command: journalctl, flags: [--vacuum-time, --vacuum-size, --vacuum-files] }
  - { id: kernel-setting, command: "sysctl *=*" }
  - { id: remove-system-package, command: ["{apt,apt-get,yum,dnf,zypper} {remove,purge,erase,autoremove}", apk del] }
  - { id: change-crontab, command: crontab, unless: [-l] }
  - { id: permit-outside, access: permit, place: [outside, git], reason: rule.permissions }
