# For podman, which takes no seccomp profile from Compose, and has its own name for `systempaths`. Its default profile
# allows what a view needs.
# docker compose -f compose.yaml -f deploy/podman.yaml up
services:
  dsh:
    security_opt: !override
      - no-new-privileges:true
      - apparmor=${APPARMOR_PROFILE:-unconfined}
      - unmask=/proc/*
