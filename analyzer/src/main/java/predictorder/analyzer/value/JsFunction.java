package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;

/** A function object. Its {@code length} and {@code name} are made when first looked at. */
public abstract class JsFunction extends JsObject {
    protected JsFunction(@Nullable JsObject prototype) {
        super(prototype);
        deferInstall();
    }

    /** The name that it was created with. */
    public abstract String name();

    /** The number of parameters that it declares. */
    public abstract int arity();

    /** What {@code toString} gives. */
    public String sourceText() {
        return "function " + name() + "() { [native code] }";
    }

    /** Where the program defines it, or null for a native one. */
    public @Nullable Site definition() {
        return null;
    }

    @Override
    protected void install() {
        put(Names.LENGTH, JsNumber.of(arity()), Property.CONFIGURABLE);
        put(Names.NAME, JsString.of(name()), Property.CONFIGURABLE);
    }

    @Override
    public final boolean isCallable() {
        return true;
    }

    @Override
    public abstract Value call(Value self, Value... arguments);

    @Override
    public String describe() {
        return sourceText();
    }
}
