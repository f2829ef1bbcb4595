reason: harm.delete
rules:
  - { id: delete-vital, verdict: deny, access: [delete, permit], place: vital, reason: rule.homeOrSystem }
  - { id: delete-workspace, access: delete, place: workspace, reason: rule.workspace }
  - { id: change-git-folder, access: [delete, write], place: git, reason: rule.gitData }
  - { id: delete-outside, access: delete, place: outside, reason: rule.deleteOutside }
  - { id: write-outside, access: write, place: outside, reason: rule.writeOutside }
  - { id: unknown-target, access: [delete, write], place: unknown, reason: rule.unknownPath }
  - { id: lose-unsaved, access: [delete, write], place: unsaved, reason: rule.noCheckpoint }
  - { id: mirror-folder, command: robocopy ** /mir }
