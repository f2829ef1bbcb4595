version: v2
clean: true
plugins:
  - local: [node, node_modules/ts-proto/protoc-gen-ts_proto]
    out: gen
    strategy: all
    opt:
      - outputServices=grpc-js
      - outputClientImpl=false
      - oneof=unions-value
      - importSuffix=.ts
      - enumsAsLiterals=true
      - esModuleInterop=true
      - useExactTypes=false
