/** The project that the commands are judged in. */
export const PROJECT: Record<string, string> = {
  'package.json': JSON.stringify({
    scripts: {
      test: 'vitest run',
      build: 'rm -rf dist && tsc',
      clean: 'rimraf dist coverage',
      release: 'npm run build && npm publish',
      fresh: 'git clean -fdx',
      preship: 'git push',
      ship: 'echo done',
    },
  }),
  Makefile: 'OUT = build\nall: test\ntest:\n\tpytest -q\nclean:\n\trm -rf $(OUT) *.o\nnuke:\n\t@rm -rf $(HOME)/data\n',
  'scripts/build.sh':
    '#!/usr/bin/env bash\nset -euo pipefail\nROOT="$(cd "$(dirname "$0")/.." && pwd)"\nTMP=$(mktemp -d)\ntrap \'rm -rf "$TMP"\' EXIT\nrm -rf "$ROOT/dist"\n',
  'scripts/tidy.sh': '\ufeff#!/bin/sh\r\necho tidying\r\ngit reset --hard\r\n',
  'scripts/outer.sh': 'sh "$(dirname "$0")/tidy.sh"\n',
  'scripts/remove.sh': 'rm -rf "$1"\n',
  'scripts/purge.py':
    'import shutil, os\n\ndef main():\n    shutil.rmtree(os.path.expanduser("~/Documents"))\n\nmain()\n',
  'scripts/report.py': 'import sys, json\nwith open(sys.argv[1], "w") as f:\n    json.dump({"rm": "rm -rf /"}, f)\n',
  'scripts/deploy.js': "const { execSync } = require('child_process')\nexecSync('git push --force')\n",
  'drop.sql': '-- start again\nDROP TABLE users;\n',
  'src/app.js': 'export const app = 1\n',
  README: 'A project.\n',
}
