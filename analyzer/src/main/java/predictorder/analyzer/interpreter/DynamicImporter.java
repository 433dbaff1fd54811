package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.grammar.syntax.SourceFile;

/** The host's side of {@code import()}. */
public interface DynamicImporter {
    static DynamicImporter of(Realm realm) {
        DynamicImporter importer = realm.findPart(DynamicImporter.class);
        if (importer == null) {
            throw Stop.unsupported("import");
        }
        return importer;
    }

    /** Starts an import, and in time settles the result. The type is that of the import attributes. */
    void importDynamically(SourceFile referrer, String specifier, @Nullable String type, JsPromise result);
}
