package predictorder.javascript.patch;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.teavm.jso.typedarrays.Int8Array;
import predictorder.analyzer.node.zlib.Inflation;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.javascript.machine.Machine;
import predictorder.javascript.machine.Machines;

/** Lets Node's zlib unpack, whose messages are the ones wanted. In a browser the prediction stops. */
public final class Unpacking {
    private Unpacking() {}

    @Replaces(Inflation.class)
    public static InputStream ofGzip(byte[] packed) throws IOException {
        return unpack("gunzipSync", packed);
    }

    @Replaces(Inflation.class)
    public static InputStream of(byte[] packed, boolean raw) throws IOException {
        return unpack(raw ? "inflateRawSync" : "inflateSync", packed);
    }

    private static InputStream unpack(String method, byte[] packed) throws IOException {
        Machine.Unpacked result =
                Machines.current().unpack(method, Int8Array.fromJavaArray(packed), (int) Budget.LARGEST_ALLOCATION);
        if (result == null) {
            throw Stop.unsupported(Phrase.of("run.not-in-page", "zlib"));
        }
        Int8Array bytes = result.getBytes();
        if (bytes != null) {
            return new ByteArrayInputStream(bytes.copyToJavaArray());
        }
        if (result.getCode().equals("ERR_BUFFER_TOO_LARGE")) {
            Budget.refuseHuge(Long.MAX_VALUE);
        }
        throw result.getCode().equals("Z_BUF_ERROR") ? new EOFException() : new IOException(result.getMessage());
    }
}
