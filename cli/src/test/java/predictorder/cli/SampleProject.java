package predictorder.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files for a test to analyze. */
public final class SampleProject {
    public static final String RACE = "setTimeout(() => console.log('a'));\nsetImmediate(() => console.log('b'));\n";

    private SampleProject() {}

    /** Makes the folders on the way too, and returns the file's path. */
    public static String write(Path folder, String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }
}
