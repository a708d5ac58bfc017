FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp && npm install --global --prefix /opt/tutti /tmp/tutti-*.tgz

FROM node:22-bookworm-slim
# The code tools read history with git.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data/tutti /work
COPY --from=build /opt/tutti /opt/tutti
# With this, every command finds the data folder at /data/tutti.
ENV PATH=/opt/tutti/bin:$PATH XDG_DATA_HOME=/data
USER node
WORKDIR /work
VOLUME /data/tutti
EXPOSE 4870
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4870/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tutti"]
CMD ["serve", "--host", "0.0.0.0"]
