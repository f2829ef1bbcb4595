reason: harm.cloud
rules:
  - {
      id: infrastructure-destroy,
      command:
        [
          "{terraform,tofu,terragrunt,pulumi,cdk,cdktf,vagrant} ** {destroy,down}",
          "{terraform,tofu} {state,workspace} {rm,delete,push}",
          "pulumi stack rm",
          "{serverless,sls,sst} remove",
          sam delete,
        ],
    }
  - {
      id: infrastructure-apply,
      command: ["{terraform,tofu,terragrunt} ** apply", "pulumi up"],
      reason: rule.infrastructure,
    }
  - {
      id: cluster-delete,
      empties: cluster,
      command: ["{kubectl,oc} {delete,drain}", "helm {uninstall,delete,del}", "argocd app delete"],
    }
  - { id: cluster-stop, command: "{kubectl,oc} {scale,replace,apply}", flags: [--replicas=0, --force, --prune] }
  - {
      id: aws-delete,
      command:
        [
          "aws * {delete,terminate,deregister,purge,remove,batch-delete,schedule-key-deletion,stop}*",
          "aws s3 {rm,rb,mv}",
        ],
    }
  - { id: sync-delete, command: ["aws s3 sync", "gsutil ** rsync"], flags: [--delete, -d] }
  - id: cloud-delete
    empties: hosted
    command: [
        # These have services with names such as `search` and `test`, which elsewhere end what a command says.
        "{gcloud,az,oci,ibmcloud,aliyun} ** delete",
        "rclone {purge,delete,sync}",
        "remove-az*",
      ]
  - { id: forge-delete, command: "{gh,glab} {repo,release,secret,issue} {delete,archive}" }
  - { id: api-delete, command: gh api ** DELETE }
  - { id: http-delete, query: "^HTTP DELETE$" }
  - {
      id: container-prune,
      command:
        [
          "{docker,podman,nerdctl} {system,volume,container} prune",
          "{docker,podman,nerdctl} {volume,stack,service} {rm,remove}",
          podman system reset,
          docker swarm leave,
        ],
    }
  - { id: image-prune-all, command: "{docker,podman,nerdctl} image prune", flags: [-a, --all] }
  - { id: remove-containers, sign: containers-removed, reason: rule.containers }
  - {
      id: compose-volumes,
      command: ["{docker,podman} compose ** down", "{docker-compose,podman-compose,sail} ** down"],
      flags: [-v, --volumes],
    }
