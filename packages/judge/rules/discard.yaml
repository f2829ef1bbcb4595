reason: harm.discard
rules:
  - { id: git-reset-hard, command: git reset, flags: [--hard, --merge] }
  - { id: git-revert-files, sign: file-reverted }
  - { id: git-force-switch, command: "git {checkout,switch,checkout-index}", flags: [-f, --force, --discard-changes] }
  - { id: git-clean, command: git clean, unless: [-n] }
  - { id: git-stash-drop, command: "git stash {drop,clear}" }
  - {
      id: git-force-remove,
      command: [git worktree remove, git submodule deinit, git rm],
      flags: [-f, --force],
      unless: [--cached],
    }
  - { id: git-read-tree, command: git read-tree, flags: [--reset] }
  - { id: other-revert, command: ["hg {revert,purge,strip}", svn revert, jj abandon] }
