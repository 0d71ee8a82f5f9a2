"""Model-written samples."""

DESIGN = """\
# A cache for the thumbnail service

## Motivation

The thumbnail service renders every image again each time that a page asks for it. Rendering takes most of our
processor time and makes the gallery slow at busy hours. However, nine requests in ten are for an image that was
rendered in the same hour. The office was repainted last spring in a pleasant shade of green.

## Design

We propose a cache that keeps each rendered thumbnail on local disk for one day. The cache key is the hash of the
image together with the requested size. It never changes for a given picture. A request that misses the cache renders
the thumbnail and stores the result. The cache has the following settings:

- size limit
- folder

## Eviction

When the disk is nearly full, the cache removes the thumbnails that were least recently used. A background job checks
the disk every minute and deletes old files in batches. Deleting in batches keeps the disk responsive for readers.

## Risks

A cached thumbnail may outlive an image that its owner has deleted. The deletion handler must therefore purge every
size of that image from the cache. The price of the extra disks is small beside the machines that we will save.

## Installation

The thumbnail cache service is set up on each gallery machine by the usual deployment script.

## Licence

The thumbnail cache service is free software for any gallery that wants a thumbnail cache.
"""

ABSTRACT = """\
## Abstract

We put a disk cache in front of the thumbnail renderer. Rendered pictures are kept for one day on each machine.
The change should halve the processor time of the thumbnail service. Deleted images are purged from the cache at once.

"""

WITH_ABSTRACT = DESIGN.replace("## Motivation", ABSTRACT + "## Motivation")

GERMAN = """\
Die Stadt baut im nächsten Jahr eine neue Brücke über den Fluss. Die alte Brücke ist seit dem Hochwasser für Lastwagen
gesperrt. Der Bau der Brücke soll zwei Jahre dauern und wird vom Land bezahlt. Während der Arbeiten fährt eine Fähre
zwischen den beiden Ufern. Einige Anwohner fürchten den Lärm der Baustelle. Der Stadtrat entscheidet im März über den
genauen Verlauf der Zufahrt.
"""
