package predictorder.analyzer.browser.dom;

import predictorder.analyzer.run.state.HoldsData;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;

/** A text or a comment. */
final class CharacterData extends Node implements HoldsData {
    private String data;

    CharacterData(Realm realm, JsObject prototype, int type, String data) {
        super(realm, prototype, type);
        this.data = data;
    }

    String data() {
        return data;
    }

    void setData(String text) {
        document().observers.dataChanged(this, data);
        data = text;
    }
}
