package predictorder.grammar.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The imports and exports of a module. Exported declarations stay in its body. */
public record ModuleEntries(List<Request> requests, List<Import> imports, List<Export> exports) {
    public static final ModuleEntries NONE = new ModuleEntries(List.of(), List.of(), List.of());

    /** The local name of what {@code export default} exports when it has no name of its own. */
    public static final String DEFAULT_BINDING = "*default*";

    /** One module that is asked for, at its first specifier. The type is that of {@code with { type: "json" }}. */
    public record Request(String specifier, @Nullable String type, int start, int end) {}

    /** The request is an index into the requests. Without an imported name, the namespace is imported. */
    public record Import(int request, @Nullable String importedName, String localName) {}

    public sealed interface Export {}

    public record LocalExport(String exportedName, String localName) implements Export {}

    /** Without an imported name, this is {@code export * as name from}. */
    public record IndirectExport(
            String exportedName, int request, @Nullable String importedName) implements Export {}

    public record StarExport(int request) implements Export {}
}
