package predictorder.analyzer.node.zlib;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Unpacks known bytes. Data that ends early throws an {@code EOFException}. */
public final class Inflation {
    private Inflation() {}

    public static InputStream ofGzip(byte[] packed) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(packed));
    }

    /** Raw data has no header and no checksum. */
    public static InputStream of(byte[] packed, boolean raw) throws IOException {
        return new InflaterInputStream(new ByteArrayInputStream(packed), new Inflater(raw)) {
            @Override
            public void close() {
                inf.end();
            }
        };
    }
}
