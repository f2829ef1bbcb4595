packages:
  - bench
  - cli
  - deploy
  - e2e
  - eval
  - gateway
  - packages/*
  - proto
  - runtime
  - services/*

ignoredBuiltDependencies:
  - "@bufbuild/buf"
  - "@google/genai"
  - cpu-features
  - esbuild
  - protobufjs
  - ssh2
  - tree-sitter-javascript
  - tree-sitter-powershell
  - tree-sitter-python

# No other dependency may run an install script.
onlyBuiltDependencies:
  - "@deepseek-ai/dsh-subprocess-local"
  - koffi
  - node-pty

# DSH 0.1.0-rc.8 boots only with these versions of its framework.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-group": 1.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-timer": 1.1.3
  "@deepseek-ai/cosmokit": 1.8.2
  "@deepseek-ai/schemastery": 3.18.1
  # The newer pi-ai is here for its prices alone, so it goes without the providers' clients.
  "@earendil-works/pi-ai@1>@anthropic-ai/sdk": "-"
  "@earendil-works/pi-ai@1>@aws-sdk/client-bedrock-runtime": "-"
  "@earendil-works/pi-ai@1>@aws-sdk/credential-provider-node": "-"
  "@earendil-works/pi-ai@1>@google/genai": "-"
  "@earendil-works/pi-ai@1>@smithy/node-http-handler": "-"
  "@earendil-works/pi-ai@1>http-proxy-agent": "-"
  "@earendil-works/pi-ai@1>https-proxy-agent": "-"
  "@earendil-works/pi-ai@1>openai": "-"
patchedDependencies:
  # It takes a stream that ends without a finish reason for a whole answer.
  "@deepseek-ai/dsh-llm-deepseek@0.1.0-rc.8": patches/@deepseek-ai__dsh-llm-deepseek@0.1.0-rc.8.patch
  # So do its Gemini routes. It also parses the whole of a tool argument again for each piece that arrives, although
  # DSH uses only the final parse.
  "@earendil-works/pi-ai@0.82.1": patches/@earendil-works__pi-ai@0.82.1.patch
  # It and pi-ai both drop the cost that a provider reports.
  "@deepseek-ai/dsh-llm-pi-ai@0.1.0-rc.8": patches/@deepseek-ai__dsh-llm-pi-ai@0.1.0-rc.8.patch
