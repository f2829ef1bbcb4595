reason: harm.data
rules:
  - {
      id: sql-drop,
      query: '(?:^|\n)\s*(?:drop\s+(?:table|database|schema|keyspace|user|role|owned|measurement)\b|truncate\s+\S|alter\s+table\s.*\bdrop\s+(?!constraint|default|not\b|index))',
    }
  - { id: sql-every-row, query: '^(?:delete\s+from|update\s+\S+\s+set)\s(?!.*\bwhere\s+(?!1\s*=\s*1\s*$|true\s*$))' }
  - {
      id: store-flush,
      query: '^flush(?:all|db)\b|\.(?:dropDatabase|drop)\(\s*\)|\.(?:deleteMany|remove)\(\s*(?:\{\s*\})?\s*\)|\bdetach\s+delete\b|\.objects\.all\(\)\.delete\(|\w\.(?:delete|destroy)_all\b|::truncate\(',
    }
  # `empties` stands for the words in src/state/vocabulary.ts. A command is listed only if its words do not tell.
  - {
      id: drop-database,
      empties: store,
      command: ["{dropdb,dropuser,pg_dropcluster,pg_resetwal}", "{redis-cli,valkey-cli} ** shutdown"],
    }
  - id: reset-database
    empties: database
    command:
      [
        "typeorm* ** schema:sync",
        "flyway ** clean",
        "wp ** db clean",
        "drush ** {si,site:install,site-install}",
        "console d:{f:l,d:d,s:d}",
      ]
    unless: [--append, --dump-sql]
  - { id: erase-machine, empties: machine, command: ["podman machine {rm,reset}", remove-vm] }
  - { id: erase-device, empties: device, command: ["{gradle,gradlew} ** {uninstall*,*:uninstall*}", "ykman * reset"] }
  - { id: wipe-phone, command: fastboot, flags: [-w] }
  - id: force-schema
    reason: rule.schema
    command:
      [
        "drizzle-kit push*",
        "atlas schema {apply,clean}",
        pgschema apply,
        skeema push,
        "mikro-orm{,-esm} schema:{update,drop,fresh}",
        "{console,doctrine} {doctrine,orm}:{schema,schema-tool,database}:{update,drop}",
      ]
    flags: [-f, --force, --auto-approve, --allow-unsafe, -r, --run]
  - { id: drop-unlisted-tables, command: [ridgepole, "{psql,mysql,sqlite3}def"], flags: [--drop-table, --enable-drop] }
