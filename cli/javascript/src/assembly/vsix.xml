<!-- A .vsix is a zip with a manifest. Ant packs it, because the assembly plugin would name it .zip. -->
<project name="vsix" default="vsix" basedir="../..">
  <target name="vsix">
    <delete dir="target/vsix"/>
    <copy todir="target/vsix" encoding="UTF-8">
      <fileset dir="src/assembly/vsix"/>
      <mappedresources>
        <fileset dir="../vscode" includes="package.json"/>
        <globmapper from="*" to="extension/*"/>
      </mappedresources>
      <filterchain>
        <expandproperties/>
      </filterchain>
    </copy>
    <mkdir dir="../target"/>
    <delete file="../target/predict-order-${project.version}.vsix"/>
    <zip destfile="../target/predict-order-${project.version}.vsix" filesonly="true">
      <fileset dir="target/vsix"/>
      <zipfileset dir="../vscode" prefix="extension" includes="*.js,*.json,*.md,lib/*.js" excludes="package*.json"/>
      <zipfileset dir="../vscode" prefix="extension" includes="package.nls*.json"/>
      <zipfileset dir="npm/lib" includes="*.cjs" prefix="extension/engine"/>
      <zipfileset file="target/analyzer/analyzer.js" prefix="extension/engine"/>
      <zipfileset dir="." prefix="extension" includes="NOTICES.md"/>
    </zip>
  </target>
</project>
