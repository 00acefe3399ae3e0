# The solver has no wheels beyond Python 3.13.
FROM python:3.13-slim

COPY pyproject.toml requirements.lock README.md LICENSE /srv/source/
COPY src /srv/source/src

# The lock's hashes are left out: given any, pip would want one for this folder too.
RUN python3 -m venv /opt/whist \
    && sed -n 's/ \\$//; /^[a-z]/p' /srv/source/requirements.lock > /srv/source/versions.txt \
    && /opt/whist/bin/pip install --quiet --no-cache-dir --constraint /srv/source/versions.txt \
        "/srv/source[solver,postgres]"

# A new volume takes its owner from this folder.
RUN install --directory --owner 10001 --group 10001 /var/lib/whist
USER 10001:10001
VOLUME /var/lib/whist

ENV PATH=/opt/whist/bin:$PATH
ENV WHIST_DATABASE=sqlite:////var/lib/whist/whist.db
EXPOSE 8013

HEALTHCHECK --interval=15s --timeout=10s --start-period=2m \
    CMD ["python3", "-c", "import urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:8013/healthz')"]
CMD ["whist", "serve", "--host", "0.0.0.0", "--port", "8013"]
