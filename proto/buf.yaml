version: v2
modules:
  - path: .
    excludes: [node_modules]
lint:
  use: [STANDARD]
  # gRPC's health service has names of its own.
  ignore: [grpc]
breaking:
  use: [WIRE_JSON]
