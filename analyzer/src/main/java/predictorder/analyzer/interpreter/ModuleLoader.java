package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.SourceFile;

/** How a host finds ES modules. Its methods may throw {@link Thrown}. */
public interface ModuleLoader {
    /** The module that a static import asks for. Equal requests must give the same record. */
    ModuleRecord load(SourceModule referrer, ModuleEntries.Request request);

    /** Called once for a module that uses {@code import.meta}, when it is linked. */
    void fillImportMeta(SourceModule module, JsObject meta);

    /** Starts an {@code import()}, and in time settles the result. The type is that of the import attributes. */
    void importDynamically(SourceFile referrer, String specifier, @Nullable String type, JsPromise result);
}
