harm: destroys cloud, cluster or container resources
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
      reason: It changes live infrastructure,
    }
  - {
      id: cluster-delete,
      command:
        [
          "{kubectl,oc} {delete,drain}",
          "helm {uninstall,delete,del}",
          "{kind,minikube,eksctl,kops} delete",
          "k3d cluster delete",
          kubeadm reset,
          "argocd app delete",
        ],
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
    command:
      [
        "{gcloud,az,doctl,hcloud,linode-cli,oci,ibmcloud,openstack,aliyun,wrangler,fly,flyctl,railway,vercel,netlify,supabase,vault,consul} ** {delete,destroy,purge,rm,remove,delete-batch,*:delete}",
        "{gsutil,s3cmd,mc} ** {rm,rb,del}",
        "rclone {purge,delete,sync}",
        "{heroku,firebase} {destroy,*:destroy,*:delete,*:remove,pg:reset}",
        "remove-az*",
        "virsh {destroy,undefine}",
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
  - {
      id: remove-containers,
      sign: containers-removed,
      reason: It removes or stops containers or images that it does not name,
    }
  - {
      id: compose-volumes,
      command: ["{docker,podman} compose ** down", "{docker-compose,podman-compose} ** down"],
      flags: [-v, --volumes],
    }
