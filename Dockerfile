# The full image has the compiler that SQLite's driver needs when no binary can be downloaded.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /app
RUN echo '{ "allowScripts": { "better-sqlite3": true } }' > package.json \
  && npm install --omit=dev /tmp/sursa-console-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN install --directory --owner=node --group=node --mode=0700 /data
ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["sursa-console"]
CMD ["start"]
