# Build the archive first: mvn -Dquick -Dmaven.test.skip package
FROM eclipse-temurin:17-jre
ADD assay-dist/target/assay-*.tar.gz /opt/
# The first start prepares the start-up cache, which then is part of the image.
RUN ln -s /opt/assay-*/bin/assay /usr/local/bin/assay && assay --version && install -d -o 1000 /project
USER 1000
WORKDIR /project
ENTRYPOINT ["assay"]
