package predictorder.analyzer.explore;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import predictorder.analyzer.Analyzer;

/** Lists the compiled classes of the analyzer. */
final class AnalyzerClasses {
    private AnalyzerClasses() {}

    static List<String> names() throws IOException, URISyntaxException {
        Path root = Path.of(Analyzer.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (var files = Files.walk(root.resolve("predictorder/analyzer"))) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace(File.separatorChar, '.'))
                    .sorted()
                    .toList();
        }
    }
}
