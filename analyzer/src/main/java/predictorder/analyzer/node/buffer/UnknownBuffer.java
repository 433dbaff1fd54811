package predictorder.analyzer.node.buffer;

import java.util.Map;
import java.util.TreeMap;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

/** A Buffer whose bytes cannot be known. It has a length, perhaps unknown too, and the unknown text that they spell. */
final class UnknownBuffer extends ExoticObject {
    private final Realm realm;
    final Unknown text;
    final Value size;
    private final Map<Long, Value> bytes = new TreeMap<>();

    UnknownBuffer(Realm realm, JsObject prototype, Unknown text, Value size) {
        super(prototype);
        this.realm = realm;
        this.text = text;
        this.size = size;
    }

    @Override
    public Value get(Key key, Value receiver) {
        if (Names.LENGTH.equals(key) || key.functionName().equals("byteLength")) {
            return size;
        }
        if (key.arrayIndex() >= 0) {
            return bytes.computeIfAbsent(
                    key.arrayIndex(), index -> Unknown.integer(realm, "byte of " + text.what(), 0, 255));
        }
        boolean ofTypedArrays = realm.prototype(Intrinsic.UINT8_ARRAY).has(key)
                && !Buffers.of(realm).prototype().hasOwn(key)
                && !realm.prototype(Intrinsic.OBJECT).has(key)
                && key != JsSymbol.TO_STRING_TAG;
        if (ofTypedArrays) {
            throw new ValueNeeded(text);
        }
        return super.get(key, receiver);
    }

    @Override
    public boolean define(Key key, Property change) {
        touchHost();
        if (key.arrayIndex() >= 0) {
            throw new ValueNeeded(text);
        }
        return super.define(key, change);
    }
}
