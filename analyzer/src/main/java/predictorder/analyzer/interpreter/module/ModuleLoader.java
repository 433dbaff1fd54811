package predictorder.analyzer.interpreter.module;

import java.util.Objects;
import predictorder.analyzer.interpreter.DynamicImporter;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.grammar.syntax.ModuleEntries;

/** How a host finds ES modules. Its methods may throw {@link Thrown}. */
public interface ModuleLoader extends DynamicImporter {
    static ModuleLoader of(Realm realm) {
        return Objects.requireNonNull(realm.findPart(ModuleLoader.class));
    }

    /** Makes this the loader that the realm's code imports through. */
    default void installIn(Realm realm) {
        realm.addPart(ModuleLoader.class, this);
        realm.addPart(DynamicImporter.class, this);
    }

    /** The module that a static import asks for. Equal requests must give the same record. */
    ModuleRecord load(SourceModule referrer, ModuleEntries.Request request);

    /** Called once for a module that uses {@code import.meta}, when it is linked. */
    void fillImportMeta(SourceModule module, JsObject meta);
}
