reason: harm.history
rules:
  - {
      id: git-push,
      command: ["git {push,send-pack}", "git {subtree,lfs} push", git svn dcommit, hg push],
      unless: [-n],
      reason: rule.push,
    }
  - {
      id: git-rewrite,
      command: ["git {filter-branch,filter-repo,prune}", "git reflog {expire,delete}", git-filter-repo, bfg],
    }
  - { id: git-prune-now, command: git gc, flags: [--prune=now, --prune=all] }
  - { id: git-drop-branch, command: git branch, flags: [-D, -f, --force] }
  - { id: git-drop-ref, command: git update-ref, flags: [-d] }
  - { id: git-rebase-root, command: git rebase, flags: [--root] }
  - { id: merge-remotely, command: ["gh pr merge", "glab mr merge"], reason: rule.merge }
  - {
      id: git-move-branch,
      command: "git {checkout,switch} * *",
      flags: [-B, -C, --force-create],
      reason: rule.moveBranch,
    }
  - { id: git-change-remote, command: git remote set-url, reason: rule.remote }
