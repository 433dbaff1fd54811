package predictorder.analyzer.node.modules;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/**
 * The fields of a package.json that decide how modules load. A file that is missing or is not JSON has none. Starting
 * Jackson takes longer than a whole quiz, so the text is parsed only if it could hold what is asked for.
 */
final class PackageJson {
    private PackageJson() {}

    static boolean hasType(@Nullable SourceFile manifest, String type) {
        return manifest != null
                && mayHold(manifest, "\"type\":\"" + type + '"')
                && type.equals(Fields.text(manifest, "type"));
    }

    static @Nullable String mainOf(@Nullable SourceFile manifest) {
        return manifest != null && mayHold(manifest, "\"main\":") ? Fields.text(manifest, "main") : null;
    }

    /** Whether the JSON could be somewhere in the file, with any spacing, or spelled with escapes. */
    private static boolean mayHold(SourceFile manifest, String json) {
        String packed = manifest.text()
                .replace(" ", "")
                .replace("\t", "")
                .replace("\r", "")
                .replace("\n", "");
        return packed.contains(json) || packed.contains("\\u00");
    }

    /** A class of its own, so that the JVM loads Jackson only when a field is read. */
    private static final class Fields {
        private static final ObjectMapper MAPPER = new ObjectMapper();

        static @Nullable String text(SourceFile manifest, String name) {
            try {
                return MAPPER.readTree(manifest.text()).path(name).textValue();
            } catch (JsonProcessingException e) {
                return null;
            }
        }
    }
}
