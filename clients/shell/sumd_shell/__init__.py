"""The `sumd` command. Its start-up is the latency that users feel, so it imports little."""
