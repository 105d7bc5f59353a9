FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/highdie \
 && /opt/highdie/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --uid 1000 --create-home highdie \
 && install -d -o highdie -g highdie -m 700 /data
COPY --from=build /opt/highdie /opt/highdie
ENV PATH=/opt/highdie/bin:$PATH HIGHDIE_DATA_DIR=/data HIGHDIE_IN_CONTAINER=1
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=15s --start-period=60s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); assert c.getresponse().status == 200"]
CMD ["highdie", "serve", "--no-browser"]
