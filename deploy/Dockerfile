FROM python:3.11-slim AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/learnmem
WORKDIR /source
RUN pip install --no-cache-dir uv
COPY . .
RUN uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data learnmem \
    && install -d -o learnmem -g learnmem -m 700 /data /backups
COPY --from=build /opt/learnmem /opt/learnmem
ENV PATH=/opt/learnmem/bin:$PATH LEARNMEM_DATA_DIR=/data HF_HOME=/data/models PYTHONUNBUFFERED=1
USER learnmem
WORKDIR /backups
VOLUME ["/data", "/backups"]
EXPOSE 8000
CMD ["learnmem", "serve", "--host", "0.0.0.0"]
