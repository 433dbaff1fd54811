<!-- What "npm pack" would make: a gzipped tar of one folder named "package". -->
<project name="npm" default="npm" basedir="../..">
  <target name="npm">
    <copy file="npm/package.json" todir="target/npm" encoding="UTF-8" overwrite="true">
      <filterchain>
        <expandproperties/>
      </filterchain>
    </copy>
    <tar destfile="../target/predict-order-${project.version}.tgz" compression="gzip">
      <tarfileset dir="target/npm" prefix="package"/>
      <tarfileset dir="npm" prefix="package" excludes="package.json,bin/**"/>
      <tarfileset dir="npm/bin" prefix="package/bin" filemode="755" includes="*.cjs"/>
      <tarfileset dir="target/analyzer" prefix="package/lib"/>
      <tarfileset file="NOTICES.md" prefix="package"/>
    </tar>
  </target>
</project>
