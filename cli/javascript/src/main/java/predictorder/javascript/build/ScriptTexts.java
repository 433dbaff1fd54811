package predictorder.javascript.build;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import predictorder.javascript.patch.Characters;
import predictorder.javascript.patch.Resourcing;

/** The resources that go into the script. As text they compress far better than in TeaVM's base 64. */
final class ScriptTexts {
    private ScriptTexts() {}

    static String asObjectLiteral(File jarFile) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (FileSystem jar = FileSystems.newFileSystem(jarFile.toPath());
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.startsWith("/META-INF") && !file.toString().endsWith(".class")) {
                    texts.put(file.toString(), Files.readString(file));
                }
            }
        }
        texts.put(Resourcing.VERSION, System.getProperty("version", "unpackaged"));
        texts.put(Resourcing.CHARACTER_NAMES, CharacterTables.namesOfInvisibleCharacters());
        texts.put(Characters.TABLE, CharacterTables.descriptions());
        return new JsonMapper().writeValueAsString(texts);
    }
}
