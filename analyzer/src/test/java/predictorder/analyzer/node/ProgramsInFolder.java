package predictorder.analyzer.node;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** The base of tests whose programs load files from a temporary folder. */
abstract class ProgramsInFolder {
    final Path folder;

    ProgramsInFolder(Path folder) {
        this.folder = folder;
    }

    final void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    final Prediction predict(String name, String text, Options options) throws IOException {
        write(name, text);
        return Analyzer.predict(new Source(name, text, folder.resolve(name)), options);
    }
}
