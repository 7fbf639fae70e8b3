// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public class CGImageSource {}

public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {}
@available(iOS 12.0, *) public func CGImageSourceGetPrimaryImageIndex(_ isrc: CGImageSource) -> Int {}
public func CGImageSourceCopyPropertiesAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CFDictionary?
{}
public func CGImageSourceCreateThumbnailAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CGImage?
{}

public var kCGImagePropertyOrientation: CFString {}
public var kCGImagePropertyPixelHeight: CFString {}
public var kCGImagePropertyPixelWidth: CFString {}
public var kCGImageSourceCreateThumbnailFromImageAlways: CFString {}
public var kCGImageSourceCreateThumbnailWithTransform: CFString {}
public var kCGImageSourceShouldCache: CFString {}
public var kCGImageSourceShouldCacheImmediately: CFString {}
public var kCGImageSourceThumbnailMaxPixelSize: CFString {}
