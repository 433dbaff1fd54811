package predictorder.analyzer.interpreter;

import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** What a class inherits from a class that has no model: every named member exists and is unknown. */
final class UnknownParent extends ExoticObject {
    final Unknown parent;

    UnknownParent(JsObject prototype, Unknown parent) {
        super(prototype);
        this.parent = parent;
    }

    /** An instance is not taken for a thenable or an iterable. */
    @Override
    public Value get(Key key, Value receiver) {
        boolean ordinary = !(key instanceof JsString) || key.equals(Names.THEN) || has(key);
        return ordinary ? super.get(key, receiver) : parent.get(key);
    }
}
