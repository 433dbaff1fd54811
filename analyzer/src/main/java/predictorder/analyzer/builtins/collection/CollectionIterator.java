package predictorder.analyzer.builtins.collection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** An iterator over a Map or a Set. */
public final class CollectionIterator extends BuiltinIterator {
    public final JsCollection collection;
    public final Yields yields;

    /** The entry given last; null once it has finished. */
    private JsCollection.@Nullable Entry position;

    CollectionIterator(Realm realm, JsCollection collection, Yields yields) {
        super(realm, collection.kind == JsCollection.Kind.MAP ? "Map Iterator" : "Set Iterator");
        this.collection = collection;
        this.yields = yields;
        this.position = collection.start;
    }

    /** The entries that are still to come. */
    public List<JsCollection.Entry> remaining() {
        note(AccessLog.INNER, Use.READ);
        return position == null ? List.of() : collection.entriesAfter(position);
    }

    @Override
    public @Nullable Value step() {
        note(AccessLog.INNER, Use.WRITE);
        collection.noteWalk();
        position = position == null ? null : position.following();
        if (position == null) {
            return null;
        }
        if (yields == Yields.ENTRIES) {
            return realm.newArray(position.key(), position.value());
        }
        return yields == Yields.KEYS ? position.key() : position.value();
    }
}
