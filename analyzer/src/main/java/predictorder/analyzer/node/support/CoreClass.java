package predictorder.analyzer.node.support;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;

/** A class of Node's whose prototype gets the members without a model from the {@link ClassCatalog}. */
public abstract class CoreClass extends NativeClass {
    private final String name;

    protected CoreClass(Realm realm, String name, int arity, @Nullable NativeClass parent) {
        super(realm, name, arity, parent);
        this.name = name;
    }

    /** Its name in the catalog. */
    protected String listedName() {
        return name;
    }

    @Override
    protected final void completePrototype(JsObject prototype) {
        ClassCatalog.complete(realm, listedName(), prototype);
    }
}
