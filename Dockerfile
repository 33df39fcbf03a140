FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/hangmand ./cmd/hangmand \
    && mkdir /out/data

FROM scratch
# The certificates are for a Redis behind TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/hangmand /hangmand
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV HANGMAND_DATA=/data
EXPOSE 8080
# On an idle node each check is a command to Redis, which a hosted one may charge for.
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["/hangmand", "health"]
ENTRYPOINT ["/hangmand"]
