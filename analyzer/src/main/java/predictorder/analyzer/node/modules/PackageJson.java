package predictorder.analyzer.node.modules;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/** The fields of a package.json that decide how modules load. A file that is missing or is not JSON has none. */
final class PackageJson {
    private PackageJson() {}

    /** Every quiz below a package.json asks this, so it streams: starting an ObjectMapper takes 40 ms. */
    static boolean hasType(@Nullable SourceFile manifest, String type) {
        if (manifest == null || !manifest.text().contains('"' + type + '"')) {
            return false;
        }
        try (JsonParser json = new JsonFactory().createParser(manifest.text())) {
            boolean found = false;
            json.nextToken();
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                json.nextToken();
                found = json.currentName().equals("type") ? type.equals(json.getText()) : found;
                json.skipChildren();
            }
            return found;
        } catch (IOException e) {
            return false;
        }
    }

    static @Nullable String mainOf(@Nullable SourceFile manifest) {
        return manifest == null ? null : Fields.text(manifest, "main");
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
