# The image that holds the project's toolchain. It must be Debian or Ubuntu.
ARG BASE_IMAGE=node:24-trixie-slim

FROM node:24-bookworm AS build
COPY deploy/certificates /usr/local/share/ca-certificates/trisoul
RUN update-ca-certificates
ENV CI=true NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt
RUN npm install --global pnpm@10.33.0
WORKDIR /app
COPY . .
# The files have the checkout's modes. Root runs them, so the agent must not write them, and every user must read them.
RUN chmod -R go=rX .
RUN pnpm install --frozen-lockfile --filter @trisoul/proto
RUN pnpm --dir proto generate
RUN pnpm install --frozen-lockfile --prod --filter @trisoul/deploy... --filter @trisoul/cli... --filter @trisoul/service-*...

# Overlays came with bubblewrap 0.11, which most base images lack. This one takes its own libraries along.
FROM node:24-trixie-slim AS bubblewrap
RUN apt-get update && apt-get install --yes --no-install-recommends bubblewrap patchelf
WORKDIR /opt/trisoul/lib
RUN cp --dereference /usr/bin/bwrap $(ldd /usr/bin/bwrap | grep --only-matching '/[^ ]*') . \
  && patchelf --set-interpreter "$PWD"/ld-* --force-rpath --set-rpath "$PWD" bwrap

FROM ${BASE_IMAGE}
USER root
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git libstdc++6 mount python3 \
  && rm -rf /var/lib/apt/lists/*
COPY deploy/certificates /usr/local/share/ca-certificates/trisoul
RUN update-ca-certificates
# TriSoul's Node is not on PATH, so that the agent finds the project's own.
COPY --from=build /usr/local/bin/node /opt/trisoul/node
COPY --from=bubblewrap /opt/trisoul/lib /opt/trisoul/lib
# A checkout on Windows may give a script CRLF, so this one is written here. On SIGUSR1, which the agent's shell may
# send, Node would open a debugger outside the sandbox.
RUN mkdir /opt/trisoul/bin \
  && ln -s ../lib/bwrap /opt/trisoul/bin/bwrap \
  && printf '#!/bin/sh\nexec /opt/trisoul/node --disable-sigusr1 /app/deploy/entry.ts cli "$@"\n' > /opt/trisoul/bin/trisoul \
  && chmod 755 /opt/trisoul/bin/trisoul
# A new volume takes its owner from the folder that it is first mounted on.
RUN install -d -o 1000 -g 1000 -m 700 /data/bus /data/database /data/nats /data/postgres /data/home /home/agent /workspace
COPY --from=build /app /app
ENV PATH=/opt/trisoul/bin:$PATH \
  NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
  TRISOUL_BUBBLEWRAP=/opt/trisoul/lib/bwrap \
  WORKSPACE_FOLDER=/workspace
USER 1000:1000
WORKDIR /
ENTRYPOINT ["/opt/trisoul/node", "--disable-sigusr1", "/app/deploy/entry.ts"]
