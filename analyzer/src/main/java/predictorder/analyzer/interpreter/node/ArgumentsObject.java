package predictorder.analyzer.interpreter.node;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** An {@code arguments} object: https://tc39.es/ecma262/#sec-arguments-exotic-objects */
public final class ArgumentsObject extends ExoticObject {
    private static final JsString CALLEE = JsString.of("callee");

    private final Realm realm;
    private final Value[] values;

    /** For each element, the parameter that it is still an alias of, or null. */
    private final @Nullable Cell[] parameters;

    /** Null unless the function is sloppy and has plain parameters. */
    private final @Nullable Value callee;

    /** Until something unusual is asked, the values are read directly and no property exists. */
    private boolean installed;

    ArgumentsObject(Realm realm, Value[] values, @Nullable Cell[] parameters, @Nullable Value callee) {
        super(realm.prototype(Intrinsic.OBJECT));
        realm.run.budget.allocate(64 + 8L * values.length);
        this.realm = realm;
        this.values = values;
        this.parameters = parameters;
        this.callee = callee;
    }

    @Override
    protected void install() {
        installed = true;
        for (int index = 0; index < values.length; index++) {
            put(JsString.ofIndex(index), values[index], Property.ALL);
        }
        put(Names.LENGTH, JsNumber.of(values.length), Property.HIDDEN);
        if (callee != null) {
            put(CALLEE, callee, Property.HIDDEN);
        } else {
            Value refusal = realm.restrictedAccessor();
            define(CALLEE, Property.accessor(refusal, refusal, 0));
        }
        put(JsSymbol.ITERATOR, realm.prototype(Intrinsic.ARRAY).get("values"), Property.HIDDEN);
    }

    private @Nullable Cell parameterAt(long index) {
        return index >= 0 && index < parameters.length ? parameters[(int) index] : null;
    }

    @Override
    public Value getIndex(long index) {
        if (installed || index >= values.length) {
            return super.getIndex(index);
        }
        Cell parameter = parameterAt(index);
        noteRead(Objects.requireNonNullElse(parameter, this));
        return parameter == null ? values[(int) index] : Objects.requireNonNull(parameter.value);
    }

    @Override
    public boolean hasIndex(long index) {
        return (!installed && index < values.length) || super.hasIndex(index);
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        if (!installed && Names.LENGTH.equals(key)) {
            return Property.data(JsNumber.of(values.length), Property.HIDDEN);
        }
        Property own = super.getOwn(key);
        Cell parameter = parameterAt(key.arrayIndex());
        noteRead(Objects.requireNonNullElse(parameter, this));
        return own == null || parameter == null
                ? own
                : Property.data(Objects.requireNonNull(parameter.value), own.flags());
    }

    @Override
    public boolean define(Key key, Property change) {
        touchHost();
        if (!super.define(key, change)) {
            return false;
        }
        Cell parameter = parameterAt(key.arrayIndex());
        if (parameter != null) {
            if (change.value() != null) {
                parameter.value = change.value();
            }
            if (change.isAccessor() || (change.mentioned() & ~change.flags() & Property.WRITABLE) != 0) {
                parameters[(int) key.arrayIndex()] = null;
            }
        }
        return true;
    }

    @Override
    public boolean delete(Key key) {
        touchHost();
        boolean deleted = super.delete(key);
        if (deleted && parameterAt(key.arrayIndex()) != null) {
            parameters[(int) key.arrayIndex()] = null;
        }
        return deleted;
    }

    @Override
    public String describe() {
        return "#<Object>";
    }
}
