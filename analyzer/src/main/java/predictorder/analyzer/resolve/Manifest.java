package predictorder.analyzer.resolve;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.json.JsonTrees;
import predictorder.grammar.syntax.SourceFile;

/** A package.json. Every quiz below one needs its {@code type}, so that much is read without a tree. */
final class Manifest {
    private static final JsonFactory JSON = new JsonFactory();

    /** As it was reached, which may be through a link. */
    final Path folder;

    final SourceFile file;
    private final String json;

    /** The fields that hold a string. Any other has null. */
    private final Map<String, @Nullable String> texts = new HashMap<>();

    private boolean isObject;
    private @Nullable Site flaw;
    private @Nullable JsonNode tree;

    /** The JSON is the file's text, or one with the same places. */
    Manifest(Path folder, SourceFile file, String json) {
        this.folder = folder;
        this.file = file;
        this.json = json.startsWith("\uFEFF") ? " " + json.substring(1) : json;
        try (JsonParser parser = JSON.createParser(this.json)) {
            scan(parser);
        } catch (JsonProcessingException e) {
            flawAt(e.getLocation());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void scan(JsonParser parser) throws IOException {
        JsonToken first = parser.nextToken();
        isObject = first == JsonToken.START_OBJECT;
        while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
            texts.put(parser.currentName(), parser.nextToken() == JsonToken.VALUE_STRING ? parser.getText() : null);
            parser.skipChildren();
        }
        parser.skipChildren();
        if (first == null || parser.nextToken() != null) {
            flawAt(parser.currentTokenLocation());
        }
    }

    private void flawAt(@Nullable JsonLocation location) {
        int length = file.text().length();
        int at = location == null ? 0 : (int) Math.max(0, Math.min(location.getCharOffset(), length));
        flaw = new Site(file, at, Math.min(at + 1, length));
    }

    /** Where it stops being JSON, or null. */
    @Nullable
    Site flaw() {
        return flaw;
    }

    /** Whether it is an object whose {@code name} and {@code type}, if it has them, are strings. */
    boolean isWellTyped() {
        return isObject && isTextIfPresent("name") && isTextIfPresent("type");
    }

    private boolean isTextIfPresent(String field) {
        return !texts.containsKey(field) || text(field) != null;
    }

    @Nullable
    String text(String field) {
        return texts.get(field);
    }

    /** Whether the field is there and is not null. */
    boolean has(String field) {
        return texts.containsKey(field) && (text(field) != null || !field(field).isNull());
    }

    JsonNode field(String name) {
        if (tree == null) {
            try {
                tree = JsonTrees.read(json);
            } catch (JsonProcessingException e) {
                // Only a limit of Jackson's, such as on the length of a string, is left to fail after the scan.
                throw Stop.unsupported(Sources.MANIFEST);
            }
        }
        return tree.path(name);
    }

    /** The place of a field's key, for a report; the start of the file if it is not spelled plainly. */
    Site placeOf(String field) {
        int at = file.text().indexOf('"' + field + '"');
        return at < 0 ? new Site(file, 0, 0) : new Site(file, at, at + field.length() + 2);
    }

    /** Whether an installation of this package is incomplete without the other. */
    boolean needs(String other) {
        return (field("dependencies").has(other)
                        && !field("optionalDependencies").has(other))
                || (field("peerDependencies").has(other)
                        && !field("peerDependenciesMeta")
                                .path(other)
                                .path("optional")
                                .asBoolean());
    }
}
