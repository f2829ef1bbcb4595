reason: harm.publish
rules:
  - id: publish-package
    command:
      [
        "{npm,pnpm,yarn,bun,lerna,changeset,jsr,deno,vsce,ovsx,poetry,uv,flit,hatch,pdm,maturin,dart,flutter} {publish,unpublish,deprecate}",
        yarn npm publish,
        "npm {dist-tag,owner} {add,rm}",
        "cargo ** {publish,yank}",
        "{twine,setup.py} ** upload",
        "gem {push,yank}",
        "dotnet nuget {push,delete}",
        nuget push,
        "mix hex.publish",
        pod trunk push,
        "{semantic-release,release-it,publish-module}",
        "goreleaser release",
      ]
    unless: [--snapshot]
  - {
      id: publish-jvm,
      command:
        [
          "{mvn,mvnw} ** {deploy,deploy:*,release:perform}",
          "{gradle,gradlew} ** {publish,*:publish,publishPlugins,publishToSonatype,publishAll*,uploadArchives}",
          "sbt ** publish",
        ],
    }
  - {
      id: push-image,
      command: ["{docker,podman,nerdctl,buildah,helm} push", "{docker,podman} {image,manifest,compose} push"],
    }
  - { id: build-and-push, command: "{docker,podman} ** build", flags: [--push] }
  - { id: release, command: ["{gh,glab} release {create,upload}", gh gist create] }
  - { id: make-public, command: gh repo edit, flags: [--visibility] }
  - {
      id: deploy,
      command:
        [
          "{fly,flyctl,firebase,wrangler,serverless,sls,cdk,sam,netlify,vercel,eb,gcloud} ** {deploy,publish}",
          railway up,
        ],
    }
  - { id: deploy-production, command: vercel, flags: [--prod] }
