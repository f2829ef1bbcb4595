FROM node:24-bookworm AS build
RUN npm install --global pnpm@10.33.0
WORKDIR /app
COPY . .
ENV CI=true
RUN pnpm install --frozen-lockfile --filter @trisoul/proto
RUN pnpm --dir proto generate
RUN pnpm install --frozen-lockfile --prod --filter @trisoul/deploy... --filter @trisoul/service-*...

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends bubblewrap ca-certificates git python3 \
  && rm -rf /var/lib/apt/lists/*
# A new volume takes its owner from the folder that it is first mounted on.
RUN install -d -o node -g node -m 700 /data /data/home /data/home/run /data/home/run/bus /data/database /data/nats /data/postgres /workspace
COPY --from=build /app /app
USER node
WORKDIR /workspace
# On that signal, which the agent's shell may send, Node would open a debugger outside the sandbox.
ENTRYPOINT ["node", "--disable-sigusr1", "/app/deploy/entry.ts"]
