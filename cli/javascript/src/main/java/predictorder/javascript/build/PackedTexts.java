package predictorder.javascript.build;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import predictorder.javascript.patch.Characters;
import predictorder.javascript.patch.Resourcing;

/** The resources that go into the script. As text they compress far better than in TeaVM's base 64. */
final class PackedTexts {
    private static final List<String> FOLDERS = List.of(
            "wording", "node-api", "browser-api", "reproduce", "stepper", "unicode", "com/oracle/js/parser/resources");

    private PackedTexts() {}

    static String asObjectLiteral(List<File> classPath) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (File entry : classPath) {
            if (entry.isDirectory()) {
                collect(entry.toPath(), texts);
            } else if (entry.isFile()) {
                try (FileSystem jar = FileSystems.newFileSystem(entry.toPath())) {
                    collect(jar.getPath("/"), texts);
                }
            }
        }
        texts.put(Resourcing.VERSION, System.getProperty("version", "unpackaged"));
        texts.put(Resourcing.CHARACTER_NAMES, CharacterTables.namesOfInvisibleCharacters());
        texts.put(Characters.TABLE, CharacterTables.descriptions());
        return new JsonMapper().writeValueAsString(texts);
    }

    private static void collect(Path root, Map<String, String> texts) throws IOException {
        for (String folder : FOLDERS) {
            if (Files.isDirectory(root.resolve(folder))) {
                try (Stream<Path> files = Files.walk(root.resolve(folder))) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        texts.put("/" + root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
                    }
                }
            }
        }
    }
}
